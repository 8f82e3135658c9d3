"""What measures, trains and checks the game. Run each as `python -m tools.JOB.NAME`."""
