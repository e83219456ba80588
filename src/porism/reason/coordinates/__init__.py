"""The last resort: a calculation with the points as complex numbers, for the kernel to replay."""
