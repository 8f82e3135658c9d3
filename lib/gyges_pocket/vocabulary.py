"""Empty as source. Compiled, it mentions the names of all the other modules.

The board never frees a name. Learnt a module at a time, they would lie scattered over the heap, and
leave no block large enough for the opponent. Importing this puts them together at its bottom.
"""
