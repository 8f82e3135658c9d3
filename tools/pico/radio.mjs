// Stands in for the Pico W's link to its radio, which is a PIO program fed by DMA.
// Every transfer is over at once and brings no answer, so the firmware carries on without a radio.

const [DMA, PIO0, PIO1] = [0x50000, 0x50200, 0x50300];
const [FIFO_STATUS, FIFO_DEBUG] = [0x04, 0x08];
const [ALL_EMPTY, ALL_SENT] = [0x0f000f00, 0x0f000000];

const stub = (registers) => ({ readUint32: (offset) => registers[offset] ?? 0, writeUint32Atomic() {} });

export function wireRadio(mcu) {
  mcu.peripherals[DMA] = stub({});
  for (const pio of [PIO0, PIO1]) mcu.peripherals[pio] = stub({ [FIFO_STATUS]: ALL_EMPTY, [FIFO_DEBUG]: ALL_SENT });
}
