site_name: Gecko
site_description: Poker probability, exactly. Articles and tools that compute exact fractions in your browser.
site_url: !ENV [GECKO_URL, ""]
copyright: Every explorer on this site computes on your own device, from the same package that you can download.

theme:
  name: material
  custom_dir: docs/theme
  font: false
  logo: assets/gecko.svg
  favicon: assets/gecko.svg
  features:
    - content.code.copy
    - navigation.footer
    - navigation.indexes
    - navigation.instant
    - navigation.tabs
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/weather-night, name: Switch to dark }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/weather-sunny, name: Switch to light }

extra:
  generator: false

exclude_docs: |
  /theme/
  ruff.toml
  /licences/
  /assets/css/
  /assets/js/
  /assets/offline/
  __pycache__/

validation:
  omitted_files: warn
  anchors: warn
  unrecognized_links: warn

hooks:
  - build_scripts/site/hook.py

plugins:
  - search
  - mkdocs-jupyter: { include: ["notebooks/*.py"], execute: true, allow_errors: false, cache: false, toc_depth: 2 }
  - mkdocstrings:
      enable_inventory: false
      handlers:
        python:
          options:
            show_root_heading: true
            show_root_full_path: false
            show_source: false
            show_bases: false
            heading_level: 2
            members_order: source
            docstring_section_style: list
            filters: ["!^_", "!^summary$"]

markdown_extensions:
  - admonition
  - attr_list
  - md_in_html
  - pymdownx.arithmatex: { generic: true, inline_syntax: [round], block_syntax: [square] }
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.superfences
  - smarty
  - toc: { permalink: true, toc_depth: 2 }
