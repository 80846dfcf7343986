name: Publish

on:
  push:
    branches: [main]
  workflow_dispatch:
permissions:
  contents: read

concurrency:
  group: publish
  cancel-in-progress: false

jobs:
  # The job that runs the pages' code cannot publish, and the job that publishes runs none of it.
  build:
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read
      pages: read
    env:
      REPO_URL: ${{ github.server_url }}/${{ github.repository }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version-file: .python-version
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - id: pages
        uses: actions/configure-pages@v6
      - name: Check every page
        run: make check
      - name: Test the mathematics
        run: .venv/bin/pytest -n auto mlcalc tests/mlcalc
      - name: Build the site, with its PDFs
        run: make published
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}/
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - uses: actions/upload-artifact@v7
        with:
          name: notebooks
          path: site/assets/mlcalc/materials/*.ipynb

  # Colab opens a notebook only from a repository. The branch is `remote_branch` of mkdocs.yml.
  notebooks:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: notebooks
          path: assets/mlcalc/materials
      - name: Push the notebooks
        env:
          REMOTE_URL: https://x-access-token:${{ github.token }}@github.com/${{ github.repository }}
        run: |
          git init --quiet
          git add assets
          git -c user.name=github-actions -c user.email=github-actions@users.noreply.github.com \
            commit --quiet --message "Publish the notebooks"
          git push --force "$REMOTE_URL" HEAD:refs/heads/notebooks

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
