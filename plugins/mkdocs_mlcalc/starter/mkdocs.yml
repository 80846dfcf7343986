site_name: My course
site_url: !ENV [SITE_URL, "http://localhost:8000/"]
repo_url: !ENV [REPO_URL, null] # gives each page its edit link
edit_uri: edit/main/docs/

# There is no `nav`, so every Markdown file that you add under docs/ becomes a page.

theme:
  name: material
  variant: classic # the same look under Zensical
  font: false # or Material fetches fonts from another host
  features:
    - content.action.edit
    - content.code.annotate
    - navigation.footer
    - navigation.instant
    - navigation.sections
    - toc.follow
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      toggle: { icon: material/weather-night, name: Switch to dark }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      toggle: { icon: material/weather-sunny, name: Switch to light }

extra:
  generator: false

markdown_extensions: # in addition to Material's usual ones, which are always on
  - toc: { permalink: true, toc_depth: 3 }
  - mkdocs_mlcalc.zensical: # does the plugin's work under Zensical, whose cache the stamp voids
      stamp: !!python/object/apply:time.time_ns []

plugins:
  - search
  - mlcalc:
      # last_chapter: 5 # holds back the chapters after it
      slides: true # false hides the tags that point into the lecture slides
      notation: [] # phrases whose digits are names, not results, such as a course's code
  - macros
