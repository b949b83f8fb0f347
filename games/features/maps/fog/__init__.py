"""The pure parts of fog: its limits, its geometry, the rooms between walls, and the pixels that players are sent.

`geometry`, `clipping`, `rooms` and `pixels` load shapely and NumPy. Import them where they are used, so that a server
with no fogged map spends neither the time nor the memory.
"""
