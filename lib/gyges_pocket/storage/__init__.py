"""All that outlives the power switch."""
