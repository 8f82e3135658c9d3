"""The PC side: the simulator, deploy, records and the command line."""
