"""Turns a folder of texts into rows for the fit, with Claude's counts as ctok reconstructs them.

Usage: python3 label-claude.py FOLDER > rows.jsonl, where each text is FOLDER/KIND/SOURCE/NAME.
"""

import json
import sys
from pathlib import Path

from ctok import token_count

VERSIONS = {"older": "3.0", "v47": "4.7"}
# ctok counts a whole message, and "a" is one token.
FRAMING = {key: token_count("a", version) - 1 for key, version in VERSIONS.items()}

for path in sorted(Path(sys.argv[1]).glob("*/*/*")):
    text = path.read_text(encoding="utf-8").strip()
    counts = {key: token_count(text, version) - FRAMING[key] for key, version in VERSIONS.items()}
    kind, source = path.parts[-3:-1]
    print(json.dumps({"text": text, "kind": f"labelled {kind}", "source": source, "doc": source, "counts": counts}))
