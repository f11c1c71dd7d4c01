# Sample input for rewriting: a summary of Arthur Conan Doyle's public-domain story of 1892.
title: The Adventure of the Blue Carbuncle
aliases: [The Blue Carbuncle, Blue Carbuncle]
names:
  - James Ryder
  - Hotel Cosmopolitan
  - London
  - Countess of Morcar
  - Catherine Cusack
  - John Horner
  - Brixton
  - Henry Baker
  - Peterson
  - Sherlock Holmes
  - Covent Garden
plot: >-
  James Ryder, an attendant at the Hotel Cosmopolitan in London, steals a jewel from the Countess of Morcar
  with help from her maid, Catherine Cusack. They cast suspicion on John Horner, a plumber with an old
  conviction, who is arrested. Terrified of being searched, Ryder hides the stone inside a live goose at his
  sister's yard in Brixton, then takes away the wrong bird. The right one reaches Henry Baker, who drops it in
  a scuffle. A commissionaire, Peterson, takes it home, where his wife discovers the gem. Sherlock Holmes
  traces the goose to Covent Garden and finds Ryder asking after it. Confronted, Ryder confesses and begs for
  mercy. Holmes lets him flee, expecting the case against Horner to collapse.
