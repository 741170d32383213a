"""A `Story` for people: as one HTML page (`page`, in a `document`), or as lines for a terminal (`lines`).

Both are pure. Much of a story is text that a trainer wrote, so the page is built only through `markup`, which escapes.
"""
