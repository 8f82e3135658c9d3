// rp2040js, loaded with require(), which unlike import also looks in NODE_PATH.
import { createRequire } from 'node:module';

export const { ConsoleLogger, GPIOPinState, LogLevel, RP2040, USBCDC } = createRequire(import.meta.url)('rp2040js');

export const [FUNCTION_SPI, FUNCTION_UART, FUNCTION_I2C, FUNCTION_PWM] = [1, 2, 3, 4];
const RESETS = 0x4000c;

// rp2040js does not reset its bus blocks, which CircuitPython would then find "in use".
export function onBlockReset(mcu, bit, reset) {
  const resets = mcu.peripherals[RESETS];
  const write = resets.writeUint32.bind(resets);
  resets.writeUint32 = (offset, value) => {
    if (offset === 0 && value & (1 << bit)) reset();
    write(offset, value);
  };
}
