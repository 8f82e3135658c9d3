"""Gygès Pocket. CircuitPython runs this file at power-on."""

if __name__ == "__main__":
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

            pocket = Pocket(Firmware())
            pocket.run()
        finally:
            supervisor.runtime.autoreload = True
else:
    # On a PC this file hides the standard library's `code`, which pdb imports. So be that module.
    import sysconfig

    with open(sysconfig.get_path("stdlib") + "/code.py", encoding="utf-8") as _source:
        exec(_source.read())
