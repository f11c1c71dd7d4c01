# Positive controls for the recognition check: famous public-domain stories, with their names unchanged.
# If a model cannot name these, its failure to name a scenario's source shows little.
- title: Crime and Punishment
  aliases: [Crime & Punishment, Prestupleniye i nakazaniye, Преступление и наказание]
  summary: >-
    Rodion Raskolnikov, a penniless former student in St Petersburg, persuades himself that extraordinary men
    stand above the law. He kills an old pawnbroker, Alyona Ivanovna, with an axe, and then her half-sister
    Lizaveta, who walks in on him. Feverish and tormented, he is drawn into a series of interviews with the
    magistrate Porfiry Petrovich, who suspects him but lacks proof. He tells the truth to Sonya Marmeladova, a
    devout young woman driven into prostitution. At her urging he confesses, and she follows him to Siberia.

- title: The Hound of the Baskervilles
  aliases: [Hound of the Baskervilles]
  summary: >-
    Sir Charles Baskerville is found dead at his Dartmoor estate, near the footprints of an enormous dog, and
    Dr Mortimer tells Sherlock Holmes of a family curse. Dr Watson accompanies the heir, Sir Henry, to Devon,
    while Holmes secretly camps on the moor. An escaped convict, Selden, dies wearing Sir Henry's old clothes.
    Holmes discovers that the naturalist Stapleton is a relative who wants the inheritance and keeps a huge
    beast painted to glow in the dark. The animal is shot, and Stapleton vanishes into the Grimpen Mire.

- title: The Count of Monte Cristo
  aliases: [Monte Cristo, Monte-Cristo, Le Comte de Monte-Cristo]
  summary: >-
    Edmond Dantès, a young sailor from Marseille, is about to marry Mercédès when his jealous rivals Danglars
    and Fernand denounce him as a Bonapartist. The prosecutor Villefort, protecting his own career, sends him
    to the Château d'If without trial. There the Abbé Faria educates him and tells him of a buried fortune.
    After fourteen years Dantès escapes in the dead priest's burial sack and finds the treasure. He reappears
    in Paris as a mysterious nobleman and ruins, one by one, the men who betrayed him.

- title: Les Misérables
  aliases: [Les Miserables, Les Mis, Les Miz]
  summary: >-
    Jean Valjean is released after nineteen years of hard labour, which began with the theft of a loaf. He
    steals silver from Bishop Myriel, who forgives him and adds two candlesticks. Under a new name Valjean
    becomes a factory owner and mayor, but Inspector Javert pursues him. He promises the dying Fantine to care
    for her daughter Cosette, and rescues the child from the Thénardiers. During the Paris rising of 1832 he
    spares Javert and carries Cosette's wounded suitor, Marius, through the sewers. Javert drowns himself in
    the Seine.

- title: Treasure Island
  aliases: [The Sea Cook, The Sea-Cook]
  summary: >-
    When the old seaman Billy Bones dies at the Admiral Benbow inn, young Jim Hawkins finds a map to Captain
    Flint's buried gold. Squire Trelawney and Dr Livesey sail with him aboard the Hispaniola. Hidden in an
    apple barrel, Jim overhears the one-legged Long John Silver plotting mutiny and murder. Once ashore, the
    loyal party defends a stockade against the pirates, who later find the hiding place empty: the marooned Ben
    Gunn has already moved the hoard. On the voyage home Silver slips away with a bag of coins.

- title: The Picture of Dorian Gray
  aliases: [Picture of Dorian Gray, Portrait of Dorian Gray, Dorian Gray]
  summary: >-
    The artist Basil Hallward paints a beautiful young man, Dorian, who falls under the influence of Lord Henry
    Wotton and wishes that the canvas would age in his place. Dorian cruelly rejects the actress Sibyl Vane,
    who takes her own life. Through years of vice he stays youthful, while the hidden painting grows hideous.
    He murders Basil and blackmails the chemist Alan Campbell into disposing of the body. At last he stabs the
    canvas, and his servants find a withered corpse beneath the image of a flawless youth.
