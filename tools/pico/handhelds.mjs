// Ready-made handhelds, each as the options that it stands for. The facts are from the makers' own code.
// `mount` says how a colour glass differs from the plain panel of that name: see lcd.mjs.

export const HANDHELDS = {
  'pico-oled': { panel: 'ssd1306', buttons: '6,7,8,9,10,11' },
  'pico-lcd-1.3': {
    panel: 'st7789',
    mount: { upright: 0x70, top: 0 },
    spi: '10,11,8,9',
    reset: '12',
    backlight: '13',
    buttons: '2,18,16,20,15,17',
  },
  picoboy: { panel: 'sh1106', spi: '18,19,8,10', reset: '9', buttons: '1,3,4,2,0' },
  macropad: { panel: 'sh1106', spi: '26,27,24,22', reset: '23', buttons: '5,8,7,9,12,10' },
  picosystem: {
    panel: 'st7789',
    mount: { upright: 0x04, top: 0 },
    spi: '6,7,9,5',
    reset: '4',
    backlight: '12',
    buttons: '23,20,22,21,18,19',
  },
  picopad: {
    panel: 'st7789-320x240',
    mount: { upright: 0x60 },
    spi: '18,19,17,21',
    reset: '20',
    backlight: '16',
    buttons: '4,5,3,2,7,6',
  },
};
