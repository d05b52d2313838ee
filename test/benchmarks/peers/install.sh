#!/usr/bin/env bash
# Installs the peers into the folder given. It takes about 4 GB, and finished steps are not repeated.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
mkdir -p "$1"
cd "$1"

if ! cmp --silent "$here/requirements.txt" venv/installed.txt; then
  [[ -x venv/bin/python ]] || python3 -m venv venv
  venv/bin/python -m pip install --quiet --requirement "$here/requirements.txt"
  cp "$here/requirements.txt" venv/installed.txt
fi

if [[ ! -d node_modules/@huggingface/transformers ]]; then
  echo '{"private": true}' >package.json
  npm install --prefix . --ignore-scripts --no-audit --no-fund --save-exact @huggingface/transformers@4.3.2
fi

[[ -d t5-small ]] || venv/bin/python "$here/../../../scripts/export-writer/export_writer.py" google-t5/t5-small t5-small
