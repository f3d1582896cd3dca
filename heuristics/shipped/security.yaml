format: branchwise-heuristic/1
heuristic:
  id: security
  name: Security
  purpose: Checks how the option treats sensitive data and who can reach it.
  phase: approve
  facts:
    - {key: sensitive_data, label: It holds sensitive data, kind: flag, question: "Does it hold personal data, payment data or secrets?"}
    - {key: encrypted, label: The data is encrypted, kind: flag, question: "Is that data encrypted, both in transit and at rest?"}
    - {key: least_privilege, label: Access is restricted, kind: flag, question: "Can each person and service be given only the access that it needs?"}
    - {key: internet_facing, label: It faces the internet, kind: flag, question: "Can it be reached from the internet?"}
    - {key: threat_model, label: It has a threat model, kind: flag, question: "Has someone worked through how it could be attacked?"}
  vetoes:
    - when: sensitive_data AND NOT encrypted
      then: VETO
      message: Sensitive data would be left unencrypted.
      action: Encrypt it in transit and at rest.
      is_waivable: false
    - when: sensitive_data AND NOT least_privilege
      then: VETO
      message: Access to sensitive data cannot be restricted.
      action: Put access control in front of it.
  branches:
    - when: internet_facing AND NOT threat_model
      then: REVIEW
      message: It faces the internet with no threat model.
      action: Hold a threat-modelling session.
    - when: sensitive_data AND NOT threat_model
      message: It is internal, but it holds sensitive data.
      conditions: [Write a threat model before it holds real data.]
  failure_modes:
    - name: False approval
      trigger: Logs and backups were not counted as holding data.
      prevention: Trace one record to every place that it is copied.
  validation_questions: ["What could someone do with one stolen credential?", "Who patches it, and how soon?"]
