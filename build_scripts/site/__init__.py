"""The site build. MkDocs calls it through hook.py."""
