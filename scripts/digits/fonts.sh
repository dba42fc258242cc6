#!/bin/sh
# Unpacks the fonts that the network learns from into a folder, one family to a subfolder. They are Debian 12's.
set -eu
mkdir -p "$1"
cd "$1"
for family in \
  adf-gillius adf-universalis averia-sans-gwf b612 bebas-neue cabin cantarell comfortaa comic-neue \
  courier-prime crosextra-caladea crosextra-carlito dejavu-core dosis ebgaramond fantasque-sans \
  humor-sans inconsolata inter jetbrains-mono jura kaushanscript klee lato league-spartan liberation2 \
  linuxlibertine lmodern manrope ocr-b oldstandard open-sans oxygen paratype play quicksand roboto-slab \
  roboto-unhinted sil-andika tomsontalks tuffy urw-base35 vollkorn yanone-kaffeesatz yusei-magic
do
  apt-get download "fonts-$family"
  dpkg --extract "fonts-$family"_*.deb "$family"
  rm "fonts-$family"_*.deb
done
