# What a decision tells a heuristic. facts.py works each out. Before an option is proposed, they are
# about the leader. `score_cost` and the like give its score on the criterion of that name, from 0 to 1.
- key: total
  label: The option's total
  question: What does it score on the criteria that are still empty?
- key: lead
  label: Its lead over the runner-up, in points
  kind: number
  question: How far ahead is it? Score it and another option fully.
- key: support
  label: Team support
  question: Does the team back it? Hold a vote on the Decide tab.
- {key: votes_cast, label: Votes cast, kind: number}
- key: must_haves
  label: The share of must-haves met
  question: Does it meet each must-have? Answer them in the option's panel.
- {key: alternatives, label: Breadth of comparison}
- {key: checked, label: The share of scores from people, question: "Which option leads? Score some."}
- {key: evidence, label: The share of its weight with evidence or a person's reason, question: "Which option leads? Score some."}
- {key: open_concerns, label: Its open concerns and critiques, kind: number, question: "Which option leads? Score some."}
- {key: adr_completeness, label: The share of the ADR's minimums met}
- {key: red_flags, label: Red flags on the ADR's checklist, kind: number}
- {key: requirements, label: Requirements in the brief, kind: number}
- {key: decision_type, label: The decision type, kind: text}
- {key: complexity, label: The complexity, kind: text}
