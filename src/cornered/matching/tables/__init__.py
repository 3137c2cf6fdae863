"""What a maximum matching of a two-sided table implies: its alternatives, and why some are left short."""
