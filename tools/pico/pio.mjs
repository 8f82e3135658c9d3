// Stands in for the PIO blocks, which drive NeoPixels and the Pico W's link to its radio.
// All that is sent is gone at once and brings no answer, so the firmware carries on without them.

const [PIO0, PIO1] = [0x50200, 0x50300];
const [FIFO_STATUS, FIFO_DEBUG] = [0x04, 0x08];
const REGISTERS = { [FIFO_STATUS]: 0x0f000f00, [FIFO_DEBUG]: 0x0f000000 }; // all empty, and all sent

export function wirePio(mcu) {
  for (const pio of [PIO0, PIO1]) mcu.peripherals[pio] = { readUint32: (offset) => REGISTERS[offset] ?? 0, writeUint32Atomic() {} };
}
