from django.apps import AppConfig


class ResearchConfig(AppConfig):
    name = "research"

    def ready(self) -> None:
        from decisions import inbox, pages
        from research import waiting
        from research.models import STUDY
        from research.work.workflow import StudyWorkflow
        from runs import workflows

        workflows.register(STUDY, StudyWorkflow())
        pages.TABS.insert(pages.TABS.index("tree"), "research")
        inbox.SOURCES.append(waiting.on)
