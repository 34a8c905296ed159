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
    - navigation.sections
    - navigation.tabs
  palette:
    - media: "(prefers-color-scheme)"
      primary: custom
      accent: custom
      toggle: { icon: material/brightness-auto, name: Switch to light }
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/weather-sunny, name: Switch to dark }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/weather-night, name: Follow the system }

extra:
  generator: false

exclude_docs: |
  /theme/
  ruff.toml
  screenshot.png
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
            extensions: [build_scripts/site/doctests.py]
            show_root_heading: true
            show_root_full_path: false
            show_source: false
            show_bases: false
            heading_level: 2
            members_order: source
            docstring_section_style: list
            filters: ["!^_", "!^summary$", "!_work$"]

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

nav:
  - Home: index.md
  - Articles:
      - articles/index.md
      - Independent draws or a quota: articles/randomizer.md
      - Counting poker hands: articles/counting.md
      - Odds and chances: articles/odds.md
      - The ladder of hand values: articles/hand-values.md
      - Your share of the pot: articles/equity.md
      - When a draw is worth less: articles/potential.md
      - Should you call?: articles/calls.md
      - What is a fair deal?: articles/deals.md
      - Same average, different ride: articles/variance.md
  - Tools:
      - tools/index.md
      - Hands and ranges:
          - Equity calculator: tools/equity.md
          - Hand potential: tools/potential.md
          - Chance calculator: tools/chances.md
          - Outs calculator: tools/outs.md
          - Hand ladder: tools/ladder.md
      - Decisions:
          - Pot odds, call or fold: tools/call.md
          - The Bayesian call: tools/bayes.md
          - Roll 1 to 100: tools/mapping.md
          - Randomizer: tools/randomizer.md
      - Tournaments:
          - Deal calculator: tools/deal.md
          - Your fair share: tools/places.md
          - An all-in call under ICM: tools/bubble.md
      - Probability:
          - Odds converter: tools/odds.md
          - A chain of events: tools/chain.md
          - Distributions: tools/distribution.md
          - Two games side by side: tools/games.md
  - Notebooks:
      - notebooks/index.md
      - Reading a randomizer: notebooks/randomizer.py
      - Counting hands: notebooks/counting.py
      - Calls, deals and swings: notebooks/decisions.py
      - Draws in a multiway pot: notebooks/potential.py
  - Playground: playground.md
  - Downloads: downloads.md
  - Reference:
      - reference/index.md
      - Notation:
          - Cards and ranges: reference/ranges.md
          - Numbers and lists: reference/numbers.md
          - Limits: reference/limits.md
      - Definitions and methods:
          - Randomizer: reference/randomizer.md
          - Hand values and counts: reference/hand-values.md
          - Equity: reference/equity.md
          - Potential: reference/potential.md
          - Odds, calls and deals: reference/calls-and-deals.md
          - Distributions: reference/distributions.md
      - Python API:
          - reference/api/index.md
          - Cards and hands: reference/api/hands.md
          - Ranges and equity: reference/api/equity.md
          - Potential: reference/api/potential.md
          - Calls and deals: reference/api/decisions.md
          - Probability: reference/api/probability.md
          - Views: reference/api/views.md
      - The project:
          - Command line: reference/command-line.md
          - Performance: reference/performance.md
          - Hosting: reference/hosting.md
          - Architecture: reference/architecture.md
