site_name: Machine Learning, Worked Out
site_description: A first course in machine learning, in which every number is computed.
site_url: !ENV [SITE_URL, "http://localhost:8000/"]
repo_url: !ENV [REPO_URL, null] # gives each page its edit link
edit_uri: edit/main/docs/
remote_branch: notebooks # the Publish workflow pushes the notebooks there, for Colab to open
copyright: Text under CC BY 4.0. Code under the MIT licence.

nav:
  - Home: index.md
  - Chapters:
      - chapters/01-artificial-intelligence.md
      - chapters/02-machine-learning.md
      - chapters/03-toolkit.md
      - chapters/04-linear-regression.md
      - chapters/05-preprocessing.md
      - chapters/06-logistic-regression.md
      - chapters/07-training-and-evaluation.md
      - chapters/08-neural-networks.md
      - chapters/09-support-vector-machines.md
      - chapters/10-clustering.md
      - chapters/11-pca.md
  - Practice:
      - practice/cards.md
      - practice/test.md
      - practice/exam.md
      - practice/second-exam.md
      - practice/progress.md
  - Reference:
      - formulas.md
      - glossary.md
      - revise.md
      - materials.md
      - offline.md
      - about.md

not_in_nav: manual/

theme:
  name: material
  variant: classic # the same look under Zensical
  font: false # or Material fetches fonts from another host
  logo: logo.svg
  favicon: logo.svg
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
      last_chapter: !ENV [LAST_CHAPTER, null] # a number in place of null holds back the chapters after it
      extra_materials: !ENV [EXTRA_MATERIALS, ""] # the PDFs, in a published build
      slides: true # false hides the tags that point into the lecture slides
      notation: # phrases whose digits are names, not results
        - ML 02
        - ML 04
        - ML 05
        - ML 06
        - ML 07
        - ML 08
        - CC BY 4.0
        - 68-95-99.7
  - macros
