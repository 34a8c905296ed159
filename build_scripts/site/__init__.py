"""The site build. Whatever is particular to MkDocs is in hook.py and docs/theme/."""
