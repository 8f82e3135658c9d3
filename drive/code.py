"""Gygès Pocket. CircuitPython runs this file at power-on."""

import supervisor

try:
    from gyges_pocket import installed
    from gyges_pocket.device.firmware import Firmware

    installed.check(Firmware())
except Exception as error:
    from gyges_stopped import explain

    explain(error)
else:
    supervisor.runtime.autoreload = False  # the game watches for what matters: see installed.py
    try:
        from gyges_pocket.main import Pocket

        Pocket(Firmware()).run()
    finally:
        supervisor.runtime.autoreload = True
