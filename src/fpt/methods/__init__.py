"""The kinds of method, behind one contract. The paper's own is `prompting/fpt.py`."""
