name: inference
title: Does it follow?
access: public
steps:
  - name: judge
    question:
      type: choice
      prompt: If the fact is true, is the claim true?
      show: [fact, claim]
      ordered: true
      labels:
        - {name: Yes, gloss: The claim must be true.}
        - {name: Maybe, gloss: It could go either way.}
        - {name: No, gloss: The claim must be false.}
    answers: 10
