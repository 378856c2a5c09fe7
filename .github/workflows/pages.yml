name: Test and deploy

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

# A branch has only one run at a time, so that an older commit cannot deploy after a newer one.
concurrency:
  group: pages-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-latest
    # As root on Debian, `npm test` can install all three browser engines itself.
    container:
      image: node:24-bookworm
      options: --shm-size=1g
    env:
      HOME: /root # Firefox refuses to run as root in a home folder that is someone else's
    timeout-minutes: 30
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v6
      - run: apt-get update && apt-get install -y python3-venv chromium
      # The build needs the address only for the picture in a link's preview. This step fails until
      # Pages is enabled, as in a new fork. The tests still run then, and only the deploy fails.
      - id: site
        name: Ask for the site's address
        if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
        continue-on-error: true
        uses: actions/configure-pages@v6
      - name: Build and test
        run: bash .ci/run
        env:
          BLACKJACK_SITE_URL: ${{ steps.site.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
