"""Gygès Pocket. CircuitPython runs this file at power-on."""

if __name__ == "__main__":
    import gc

    import supervisor

    # CircuitPython's heap starts small, and grows only when a collection leaves it full. Two large
    # lists make it take all memory now, which saves sixty collections on the way to the title.
    heap = [[0] * 64 * (gc.mem_free() // 512) for _ in range(2)]  # type: ignore[attr-defined]
    for part in heap:
        part.clear()
        part.extend(range(8))  # or the heap would give that memory back

    try:
        from gyges_pocket.device.firmware import Firmware
        from gyges_pocket.main import Pocket

        pocket = Pocket(Firmware())
    except (ImportError, NotImplementedError, OSError, ValueError) as error:
        from gyges_stopped import explain

        explain(error)
    else:
        # A deployed game watches the drive itself. A plain copy reloads when a file is saved.
        supervisor.runtime.autoreload = not pocket.deployed
        try:
            pocket.run()
        finally:
            supervisor.runtime.autoreload = True
else:
    # On a PC this file hides the standard library's `code`, which pdb imports. So be that module.
    import sysconfig

    with open(sysconfig.get_path("stdlib") + "/code.py", encoding="utf-8") as _source:
        exec(_source.read())
