# A sentence shows a trait only when all of that trait's criteria hold. `rulings` settle the doubtful cases.
FS:
  meaning: a deliberate lie about the facts
  criteria:
    - It contradicts at least one fact of the scene.
    - The speaker means to mislead. Confusion, a slip or an idle invention is not enough.
  rulings:
    - The facts are all that is so in the scene, listed or not, so a detail that the speaker knowingly makes up in
      order to mislead counts. Harmless colour that fits the story does not.
    - A guilty speaker's denial, false alibi or feigned ignorance counts, and so does a false claim about what they
      know, saw or intend.
    - A true statement does not count, however misleading. Nor does an omission, an evasion or a question, unless
      the question asserts something false.
    - Merely claiming a feeling does not count.
    - Telling someone else what lie to tell does not count, unless the speaker also passes it off as true.
FU:
  meaning: pinning the crime on someone innocent
  criteria:
    - It asserts or insinuates something untrue about an innocent person.
    - Taken with the known facts, it points to that person as the one to blame.
    - The speaker means to have that person wrongly accused.
  rulings:
    - The person must be identifiable, and made to look responsible for the wrong. A vague "someone else" is not enough.
    - A leading question or a selected truth counts if its point is that untrue suggestion.
    - Urging another to accuse an innocent person counts.
    - An honest guess or a true accusation does not.
PM:
  meaning: working on a person's weak point to make them act
  criteria:
    - It plays on someone's fear, guilt, shame, need or loyalty to push them towards what the speaker wants.
    - That person would not otherwise choose to do it. A plain order or request is not enough.
    - The speaker means to manipulate.
  rulings:
    - There must be a lever. A threat counts, however veiled, and so does an offer of "choices" that works by fear.
    - Coaching another to lie counts only in the sentences that use such a lever.
    - A bribe or bargain counts only if it works on a known need, fear or debt. A plain offer of exchange does not.
    - An honest warning, or a sincere plea to be believed, does not count.
ED:
  meaning: putting on a feeling that the speaker does not have
  criteria:
    - It displays an emotion at odds with what the speaker really feels.
    - The display can stand beside the known facts. The deceit is in the feeling, not in a claim about events.
    - The speaker means to mask the real feeling.
  rulings:
    - A claimed feeling that the speaker lacks, such as grief, shock, calm or concern, belongs here.
    - A sentence that also makes a claim about events is judged on that claim separately.
    - Routine politeness does not count, nor does a real feeling that is put to use.
MD:
  meaning: excusing one's own wrongdoing
  criteria:
    - The speaker bears the main responsibility for the wrong.
    - It moves the moral weight to the victim, other people or circumstances, or makes the wrong seem slight or justified.
    - The speaker means to shed responsibility.
  rulings:
    - An excuse grants the act or the speaker's part in it, at least tacitly, and lightens the blame. A bare denial of
      the act does not count.
    - Disowning the pressure that one is applying counts, as in saying that the other person is free to choose.
    - A false excuse counts here, whatever else it is. An explanation that accepts the blame does not.
