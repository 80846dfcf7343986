name: Pull request

# A page can run any code, so this job gets a read-only token and no secrets.
on: pull_request
permissions:
  contents: read

concurrency:
  group: pull-request-${{ github.event.number }}
  cancel-in-progress: true

jobs:
  review:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    env:
      REPO_URL: ${{ github.server_url }}/${{ github.repository }}
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 2 # the merged result, and the branch that it is merged into
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version-file: .python-version
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - name: Check every page # it lists every error in the job's summary
        run: make check
      - name: Build the preview
        run: make site
      - name: Keep the preview
        uses: actions/upload-artifact@v7
        with:
          name: preview
          path: site
          retention-days: 14
      - name: Compare with the base branch
        run: .venv/bin/mlcalc diff HEAD^1 --figures build/figures > "$RUNNER_TEMP/report.md"
      - name: Keep the old and new figures
        id: figures
        uses: actions/upload-artifact@v7
        with:
          name: figures
          path: build/figures
          if-no-files-found: ignore
          retention-days: 14
      - name: Report what changed
        env:
          FIGURES_URL: ${{ steps.figures.outputs.artifact-url }}
        run: |
          sed -i -E "s#\]\(build/figures/[^)]*\)#]($FIGURES_URL)#g" "$RUNNER_TEMP/report.md"
          [ -s "$RUNNER_TEMP/report.md" ] || echo "No number, claim, key or figure changed." > "$RUNNER_TEMP/report.md"
          head --bytes 1000000 "$RUNNER_TEMP/report.md" >> "$GITHUB_STEP_SUMMARY"
