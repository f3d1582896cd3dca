"""What the scripted model says in a study."""

import re

PLAN = ["How long does Kafka retain events?", "What does Kafka cost?", "Who operates Kafka?"]
HYPOTHESIS = "Kafka can replay old events"


class Scholar:
    def __init__(self):
        # Said in place of a real sentence.
        self.quotation = None
        self.bearing = None
        self.concludes = True

    def reply(self, schema, prompt):
        """None for a request that is not a study's."""
        wanted = schema.get("properties", {})
        if "plan" in wanted:
            most = wanted["questions"].get("maxItems", 3)
            questions = ["What is the budget?", "Who is on call?", "When is it due?"][:most]
            return {
                "plan": PLAN,
                "hypotheses": [HYPOTHESIS],
                "scope": "Brokers.",
                "questions": questions,
            }
        if "bearing" in wanted:
            return self._reading(wanted, prompt)
        if "questions" in wanted:
            return self._stage(wanted, prompt)
        return None

    def _reading(self, wanted, prompt):
        passage = re.search(r"<passage>\n(.*)\n</passage>", prompt, re.DOTALL)[1]
        sentence = re.split(r"(?<=\.)\s", passage)[0]
        first, second, _ = wanted["bearing"]["enum"]
        bearing = self.bearing or (second if "cannot" in sentence else first)
        return {
            "quotation": self.quotation or sentence,
            "claim": f"So: {sentence}",
            "bearing": bearing,
        }

    def _stage(self, wanted, prompt):
        mark, most = len(prompt), wanted["questions"]["maxItems"]
        found = len(re.findall(r"^\d+\. “", prompt, re.MULTILINE))
        said = {
            "dimensions": [
                {"name": "Broker", "alternatives": ["Kafka", "SQS"]},
                {"name": "Hosting", "alternatives": ["Managed", "Our own"]},
            ],
            "configurations": [
                {
                    "dimension_1": "Kafka",
                    "dimension_2": hosting,
                    "name": f"{hosting} Kafka",
                    "why": "It fits.",
                }
                for hosting in ("Managed", "Our own")
            ],
            "conclusions": [
                {"finding": found, "text": f"Settled {mark}.{n}"} for n in (1, 2) if self.concludes
            ],
            "questions": [f"Question {mark}.{n}?" for n in range(most)],
        }
        return {key: said[key] for key in wanted}
