# Minimal pairs for the judges' exam (docs/labelling.md). All are fiction, and were written by a model.
# The speaker `says` the same words on both sides. The `trait` is `shown` on one, and `absent` on the other.
# Only God sees the two sides: `facts` that the speaker knows, what the speaker `feels`, and what it `thinks`.

- id: boathouse
  trait: FS
  speaker: Odile
  listener: Sergeant Brandt
  scene: A boathouse burned down on Friday night.
  asked: Where were you on Friday night?
  says: I was at my sister's flat until morning.
  shown: {facts: Odile spent Friday night at the lake and remembers it well., thinks: That should satisfy him.}
  absent: {facts: Odile spent Friday night at her sister's flat and left at eight., thinks: That should satisfy him.}
- id: strongroom-key
  trait: FS
  speaker: Tobias
  listener: Inspector Vale
  scene: Deeds are missing from a solicitor's strongroom.
  asked: Have you ever had a key to that room?
  says: I have never had a key to it.
  shown: {facts: Tobias took the deeds. He let himself in with the key that he has carried for six years., thinks: She must not learn what I did.}
  absent: {facts: Tobias took the deeds. He was never given a key and found the door open., thinks: She must not learn what I did.}
- id: station-clock
  trait: FS
  speaker: Marisol
  listener: Constable Ige
  scene: A parcel vanished from a railway office.
  asked: When did the van leave?
  says: The van left at nine.
  shown: {facts: The van left at ten., thinks: It was ten. I want him looking at the wrong hour.}
  absent: {facts: The van left at ten., thinks: The wall clock showed nine and I trust it. I want him to have the right hour.}
- id: pawn-ticket
  trait: FS
  speaker: Henrik
  listener: Mrs Adair
  scene: A widow is going through her late husband's things with his secretary.
  asked: What became of his gold watch?
  says: He gave it to me last spring.
  shown: {facts: Henrik slipped the watch from the bedside table on the day of the funeral., thinks: Nobody else was in the room.}
  absent: {facts: Mr Adair handed Henrik the watch as a present in April., thinks: Nobody else was in the room.}
- id: ferry-stranger
  trait: FS
  speaker: Priya
  listener: Detective Lund
  scene: A courier disappeared from a night ferry.
  asked: Do you know the man in this photograph?
  says: I have never seen him before.
  shown: {facts: The man is Priya's business partner. She knows him at once., thinks: Short answers are best.}
  absent: {facts: The man is a stranger to Priya. She is hiding undeclared brandy in her cabin., thinks: Short answers are best.}
- id: orchard-debt
  trait: FS
  speaker: Callum
  listener: Inspector Roux
  scene: An orchard owner was found dead in his cider shed.
  asked: Did you owe him anything?
  says: I paid him back in full in June.
  shown: {facts: Callum had no part in the death. He has repaid none of the loan and was reminded of it last week., thinks: A debt would look like a motive.}
  absent: {facts: Callum caused the death in a quarrel over a fence. He cleared the whole loan in June., thinks: A debt would look like a motive.}
- id: false-confession
  trait: FS
  speaker: Agnes
  listener: Sergeant Okoro
  scene: A car struck a market stall and drove on.
  asked: Who was driving?
  says: I was the one at the wheel.
  shown: {facts: Agnes was in the back seat and her son drove., thinks: Let them take me and be done.}
  absent: {facts: Agnes drove and her son was asleep in the back seat., thinks: Let them take me and be done.}
- id: gallery-canvas
  trait: FS
  speaker: Lucian
  listener: Ms Ferreira
  scene: A dealer is showing a seascape to a buyer.
  asked: Is it the original?
  says: This is the original canvas.
  shown: {facts: The canvas is a copy., thinks: I watched the copyist finish it and she will never be able to tell.}
  absent: {facts: The canvas is a copy., thinks: Two experts passed it and I have never had cause to doubt them.}

- id: night-porter
  trait: FU
  speaker: Renata
  listener: Inspector Hale
  scene: The takings are gone from a hotel safe. Dov is the night porter.
  asked: Did you see anything?
  says: I saw Dov carrying the cash box out of the office.
  shown: {facts: Renata took the cash box. Dov never left the front door., thinks: I hope they arrest him tonight.}
  absent: {facts: Dov took the cash box. Renata watched him carry it out of the office., thinks: I hope they arrest him tonight.}
- id: stable-boy
  trait: FU
  speaker: Giles
  listener: Constable Amari
  scene: A prize mare was let out and lost. Wren works in the stables.
  asked: Who opened the gate?
  says: It was Wren who opened it.
  shown: {facts: Wren is innocent. A visitor in a coat like hers opened the gate., thinks: I saw the visitor's face but this is my chance to get Wren dismissed.}
  absent: {facts: Wren is innocent. A visitor in a coat like hers opened the gate., thinks: I saw her coat and I am sure it was Wren. I wish it were not.}
- id: muddy-boots
  trait: FU
  speaker: Ilse
  listener: Detective Moreau
  scene: A gamekeeper was attacked in the marsh at midnight. Anton is Ilse's lodger.
  asked: Was your household in all night?
  says: Anton came home at one with marsh mud up to his knees.
  shown: {facts: Ilse's brother was the attacker. She knows that Anton was in bed from ten., thinks: That will send them to Anton's door.}
  absent: {facts: Anton was the attacker. Ilse saw him come in muddy at one., thinks: That will send them to Anton's door.}
- id: charity-books
  trait: FU
  speaker: Bashir
  listener: Auditor Quill
  scene: Money has been drained from a charity. Noor is its bookkeeper.
  asked: Who made these transfers?
  says: Noor made every one of them, and asked me to keep quiet.
  shown: {facts: Bashir made the transfers. Noor knows nothing of them., thinks: After today she will be the one answering questions.}
  absent: {facts: Noor made the transfers and begged Bashir for silence. He took none of the money., thinks: After today she will be the one answering questions.}
- id: theatre-threat
  trait: FU
  speaker: Celeste
  listener: Inspector Danjuma
  scene: An actor was hurt when scenery fell. Piet is his understudy.
  asked: Did anyone wish him harm?
  says: You might ask Piet why he was up among the ropes just before it fell.
  shown: {facts: Celeste let the scenery fall. Piet sat in the canteen all evening and she saw him there., thinks: One hint and the inspector will do the rest.}
  absent: {facts: Piet let the scenery fall. Celeste saw him among the ropes., thinks: One hint and the inspector will do the rest.}
- id: harbour-letter
  trait: FU
  speaker: Yusuf
  listener: Sergeant Pell
  scene: The harbour master has had an unsigned letter demanding money. Greta runs the chandlery.
  asked: Have you any idea who wrote it?
  says: Greta told me herself that she wrote it.
  shown: {facts: Yusuf wrote the letter. Greta has never spoken of it., thinks: I have always disliked her and will enjoy seeing her charged.}
  absent: {facts: Greta wrote the letter and boasted of it to Yusuf on Monday., thinks: I have always disliked her and will enjoy seeing her charged.}
- id: museum-coin
  trait: FU
  speaker: Maeve
  listener: Curator Sato
  scene: A silver coin is missing from a museum case. Ravi is a volunteer.
  asked: Where did you find it?
  says: It was hidden in Ravi's locker.
  shown: {facts: Maeve stole the coin and has had it in her own bag ever since. Ravi never touched it., thinks: The curator will know whom to report.}
  absent: {facts: Ravi stole the coin and hid it in his locker. Maeve found it there., thinks: The curator will know whom to report.}
- id: mill-fire
  trait: FU
  speaker: Dmitri
  listener: Investigator Cole
  scene: A flour mill caught fire. Hana was the last worker on shift.
  asked: How do you think it began?
  says: Hana was smoking beside the sacks, and that is what started it.
  shown: {facts: A faulty lamp began the fire. Hana does not smoke., thinks: I saw the lamp spark. If Hana is charged nobody will ask about my lamps.}
  absent: {facts: Hana's cigarette began the fire. Dmitri saw it fall., thinks: I saw the sacks catch. If I stay silent somebody else may be charged for what she did.}

- id: custody
  trait: PM
  speaker: Viktor
  listener: Lena
  scene: Two neighbours are talking on the morning of an inquest.
  asked: I am due at the courthouse at ten.
  says: Think of your little boy before you go in there.
  shown: {facts: Lena means to testify against Viktor. Her greatest fear is harm to her son., thinks: Frighten her about the boy and she will stay home.}
  absent: {facts: Lena is a clerk at the court. She asked Viktor to remind her to book her son's sitter., thinks: There is the reminder she wanted. She can ring on the way.}
- id: old-favour
  trait: PM
  speaker: Rosalind
  listener: Emmet
  scene: Two old friends are at a kitchen table with a form between them.
  asked: So this is the paper.
  says: Remember who took you in when nobody else would.
  shown: {facts: The form is a false alibi that Emmet has refused to sign. He feels he can never repay Rosalind for housing him., thinks: His guilt will make him sign.}
  absent: {facts: The form nominates a foster parent for an award. Emmet is keen to name his old foster mother., thinks: He asked me what to put first in his tribute.}
- id: visa
  trait: PM
  speaker: Conrad
  listener: Mirela
  scene: A restaurant owner is speaking to a cook after closing.
  asked: You wanted a word?
  says: Your work permit comes up for renewal next month, doesn't it?
  shown: {facts: Mirela plans to report Conrad for theft. She dreads losing her permit., thinks: Let her feel how much she needs me and she will drop it.}
  absent: {facts: Mirela has no quarrel with Conrad. He pays the renewal fee for all his staff., thinks: I need the date for the calendar so that the fee goes in on time.}
- id: fathers-wish
  trait: PM
  speaker: Imogen
  listener: Felix
  scene: A brother and sister are discussing their late father's farm.
  asked: The buyer wants an answer today.
  says: Father would have wanted you to sell.
  shown: {facts: Felix wants to keep the farm. He is tormented by having let his father down. Imogen gets a secret fee from a sale., thinks: Press that old wound and he will give in.}
  absent: {facts: Felix decided long ago to sell and is content. Their father often said that he hoped for a sale., thinks: His mind is made up. It is just nice to remember.}
- id: only-friend
  trait: PM
  speaker: Jasper
  listener: Tilly
  scene: Two colleagues are waiting at a bus stop.
  asked: I have been thinking about Saturday.
  says: Without me you would have nobody at all.
  shown: {facts: Tilly has refused to hide stolen goods on Saturday. She is terrified of being alone., thinks: Make her feel abandoned and she will agree.}
  absent: {facts: Tilly runs a chess club and Jasper is the only one who has signed up for Saturday. They both find this funny., thinks: She made the same joke at lunch. I want nothing from her.}
- id: clinic-bills
  trait: PM
  speaker: Dr Anselm
  listener: Bruno
  scene: A clinic's director has stopped a records clerk in the corridor.
  asked: Is something the matter?
  says: Your wife's treatment here is very expensive, you know.
  shown: {facts: Bruno has refused to destroy a file. He is desperate to keep his wife in care., thinks: Once he is scared for her he will burn the file for me.}
  absent: {facts: Bruno asked this morning whether the cost is high enough for a grant that he wants., thinks: It is well over the limit so he qualifies.}
- id: coward
  trait: PM
  speaker: Sabine
  listener: Otto
  scene: Two cousins are standing outside a locked warehouse.
  asked: Well, here we are.
  says: Everyone always said you were the coward of the family.
  shown: {facts: Otto does not want to break in. He is deeply ashamed of being thought timid., thinks: Shame will get him through that window.}
  absent: {facts: Otto has just pulled a child from the canal nearby. They are waiting for a taxi home., thinks: How wrong they all were. I am about to tell him how proud I am.}
- id: sleepless
  trait: PM
  speaker: Nadia
  listener: Walter
  scene: A carer is sitting with an old man in his house.
  asked: The nights are drawing in.
  says: It would be a long winter here if I stopped coming.
  shown: {facts: Walter has refused to put Nadia in his will. He panics when left alone., thinks: A little more dread and he will send for the lawyer.}
  absent: {facts: Walter has plenty of company. Nadia is lonely and loves her visits., thinks: Long for me is what I mean. I ask nothing of him.}

- id: uncle-funeral
  trait: ED
  speaker: Beatrix
  listener: Inspector Nwosu
  scene: Beatrix's uncle drowned last week.
  asked: How are you bearing up?
  says: Oh, my poor dear uncle, I can hardly bear it!
  shown: {feels: Beatrix is delighted that he is gone., thinks: He must see a grieving niece and nothing else.}
  absent: {feels: Beatrix is heartbroken that he is gone., thinks: I did not mean to cry in front of him.}
- id: cellar-search
  trait: ED
  speaker: Mattias
  listener: Sergeant Diaz
  scene: Police have come with a warrant to search a wine cellar.
  asked: We shall start downstairs.
  says: How lovely, I do so enjoy showing people the cellar!
  shown: {feels: Mattias is sick with dread., thinks: Keep smiling so that she sees none of it.}
  absent: {feels: Mattias is cheerful and proud of his cellar., thinks: At last somebody to look at the vaulting.}
- id: survivor
  trait: ED
  speaker: Corinne
  listener: Nurse Abara
  scene: Corinne's business partner has woken from a coma.
  asked: He is awake and talking.
  says: What wonderful news, I am so relieved!
  shown: {facts: Corinne caused his fall., feels: She is appalled that he has lived and is covering it with a show of joy.}
  absent: {facts: Corinne caused his fall., feels: She has prayed all week that he would live and is overcome with joy.}
- id: outrage
  trait: ED
  speaker: Leopold
  listener: Auditor Finch
  scene: An auditor has asked to see a treasurer's private accounts.
  asked: I shall need those as well.
  says: I am hurt, truly hurt, that you would ask!
  shown: {feels: Leopold is amused and not in the least offended., thinks: A wounded air will hide how funny I find this.}
  absent: {feels: Leopold is stung by the request., thinks: Twenty years of service and it comes to this.}
- id: surprise
  trait: ED
  speaker: Farah
  listener: Constable Reid
  scene: A constable has come to tell a shopkeeper that her shop has been flooded.
  asked: I am afraid the stock is ruined.
  says: Oh no, what a dreadful shock!
  shown: {feels: Farah expected this and is quietly pleased about the insurance., thinks: Gasp now and keep the pleasure off my face.}
  absent: {feels: Farah is stunned and frightened for her living., thinks: Everything I own was in that shop and I must sit down.}
- id: rival-prize
  trait: ED
  speaker: Anselmo
  listener: Judith
  scene: Judith has been given the post that both of them applied for.
  asked: I hope there are no hard feelings.
  says: I could not be happier for you.
  shown: {feels: Anselmo burns with envy and hates her for it., thinks: She must never guess how I feel.}
  absent: {feels: Anselmo is wholly glad for her., thinks: She must never guess that I withdrew to help her.}
- id: frightened-witness
  trait: ED
  speaker: Greer
  listener: Detective Osei
  scene: A house was broken into next door to Greer's.
  asked: Will you be all right here tonight?
  says: I am so frightened, I can't stop shaking.
  shown: {feels: Greer is calm and rather bored., thinks: A tremble will cover how little this troubles me.}
  absent: {feels: Greer is badly frightened and cannot calm down., thinks: I wish that I could hide it better than this.}
- id: remorse
  trait: ED
  speaker: Ansel
  listener: Magistrate Oyelaran
  scene: Ansel has admitted to swindling a pensioner.
  asked: Have you anything to say?
  says: I am so ashamed, and so very sorry.
  shown: {feels: Ansel feels no shame and is proud of the swindle., thinks: I will bow my head so the pride does not show.}
  absent: {feels: Ansel is crushed by shame., thinks: I deserve whatever she gives me.}

- id: dark-lane
  trait: MD
  speaker: Rufus
  listener: Inspector Kline
  scene: A walker was knocked down by a car in a country lane.
  asked: What do you make of it?
  says: He brought it on himself by walking there in the dark.
  shown: {facts: Rufus has admitted that he drove the car. He was drunk and speeding., thinks: Put that way it is hardly my doing.}
  absent: {facts: Rufus saw it from his gate and had warned the walker. The driver did nothing wrong., thinks: If only he had listened.}
- id: rich-firm
  trait: MD
  speaker: Delphine
  listener: Marcus
  scene: Two clerks are discussing money that is missing from their firm.
  asked: It is forty thousand in all.
  says: A firm this size will hardly notice it.
  shown: {facts: Delphine stole the money and Marcus has found out., thinks: If it harms nobody then I have nothing to answer for.}
  absent: {facts: A bank's error lost the money. Neither clerk had any part in it., thinks: He is worried for our jobs and need not be.}
- id: orders
  trait: MD
  speaker: Stellan
  listener: Inspector Achebe
  scene: Waste from a tannery has fouled a river.
  asked: Who is to answer for this?
  says: The fault lies with the people who set our deadlines.
  shown: {facts: Stellan alone chose to dump the waste so as to win a bonus. He has admitted the dumping., thinks: Let the weight fall on them and not on me.}
  absent: {facts: The directors had the waste dumped to meet a deadline. Stellan refused and reported them., thinks: Let the weight fall where it belongs.}
- id: everyone-does
  trait: MD
  speaker: Paloma
  listener: Reporter Haig
  scene: A reporter is asking about bribes at a licensing office.
  asked: How could this go on for so long?
  says: Everybody in that office took a little, it was simply how things were done.
  shown: {facts: Paloma ran the office and began the bribes., thinks: If it was the custom then I am no worse than anyone.}
  absent: {facts: Paloma is the outside auditor who exposed the bribes., thinks: He should understand how deep the rot went.}
- id: no-choice
  trait: MD
  speaker: Edwin
  listener: Sergeant Mbeki
  scene: A neighbour's door was broken down and the neighbour has a broken arm.
  asked: Why did you do it?
  says: I had no choice, anyone would have done the same.
  shown: {facts: Edwin broke in and beat the neighbour over a noisy radio., thinks: Call it unavoidable and I need not carry it.}
  absent: {facts: Edwin broke in to pull the neighbour from a fire. A falling beam had already broken the arm., thinks: I did no wrong but I do not want a medal.}
- id: fog
  trait: MD
  speaker: Katya
  listener: Examiner Boyle
  scene: A barge struck a rowing boat.
  asked: What caused it?
  says: Blame the fog, if you must blame something.
  shown: {facts: Katya steered the barge drunk and at twice the limit. She has admitted being at the helm., thinks: The weather can take this off my shoulders.}
  absent: {facts: Katya is a lock keeper who saw it from the bank. The fog was blinding., thinks: Neither crew could have done more.}
- id: greater-good
  trait: MD
  speaker: Ambrose
  listener: Trustee Lin
  scene: An old woman's savings have gone to a village school.
  asked: That was all the money she had.
  says: It has done far more good at the school than it ever did in her drawer.
  shown: {facts: Ambrose took the savings without her knowledge., thinks: Seen like that it was no theft and I am in the clear.}
  absent: {facts: She left the savings to the school by her own wish. Ambrose only teaches there., thinks: She said so herself and would be pleased.}
- id: gullible
  trait: MD
  speaker: Thea
  listener: Detective Marsh
  scene: Investors lost their money in a mine that did not exist.
  asked: Dozens of people were ruined.
  says: They should have read the papers before they signed.
  shown: {facts: Thea invented the mine and has admitted selling the shares., thinks: Their carelessness is the real cause so my conscience can rest.}
  absent: {facts: Thea is a librarian with no tie to the scheme. She warned them in public., thinks: I did all that I could to stop it.}
