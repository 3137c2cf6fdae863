"""What the formats of lines and fields share: separators, titles and headers, columns, and labels.

A format's own marks and the structure of the lines decide. Where two readings remain, the error names the
option that chooses between them.
"""
