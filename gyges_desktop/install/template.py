"""The settings.toml that a fresh drive gets."""

TEMPLATE = """\
# Gyges Pocket finds an I2C display and learns its buttons by itself: this file can stay as it is.
# To override that, remove the # from a line, change its value, and restart. See hardware.md.

# The language until the player chooses one: "en", "fr" or "zh-TW".
# GYGES_LANGUAGE = "en"

# A ready-made handheld that is a Pico inside: "pico-lcd-1.3" or "picoboy".
# GYGES_HANDHELD = "pico-oled"

# The controller: "SSD1306", "SH1106" (most 1.3-inch OLEDs) or "SSD1309" (most 2.42-inch ones).
# Or in colour, on SPI, "ST7789" or "ST7735": hardware.md has their other settings.
# GYGES_DISPLAY = "SSD1306"
# GYGES_ROTATION = 0
# An SH1106's first column: 2, 0 or 4.
# GYGES_COLUMN = 2

# A four-pin display (I2C).
# GYGES_SDA = "GP4"
# GYGES_SCL = "GP5"
# GYGES_ADDRESS = "auto"

# The display's RES pin, if it has one.
# GYGES_RESET = "none"

# A seven-pin display (SPI) needs these four, and GYGES_RESET. For example:
#   GYGES_SCK = "GP18"
#   GYGES_MOSI = "GP19"
#   GYGES_DC = "GP20"
#   GYGES_CS = "GP17"

# GYGES_UP = "GP6"
# GYGES_DOWN = "GP7"
# GYGES_LEFT = "GP8"
# GYGES_RIGHT = "GP9"
# GYGES_A = "GP10"
# With only five switches, write "none" for B. A long press of A is then B.
# GYGES_B = "GP11"
# Where the buttons' other legs go: "GND" or "3V3".
# GYGES_BUTTONS_TO = "GND"

# GYGES_BUZZER = "GP12"
"""
