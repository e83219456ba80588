"""Text that leans on a missing picture.

Whatever is taken from the picture is stated as an assumption, so the verdict is at best `conditional`.
"""
