"""From one exercise to the passages in it: its alternatives, numbered parts and options."""
