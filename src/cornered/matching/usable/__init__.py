"""Which edges of any graph are in some maximum matching, and which are in every one."""
