from django.apps import AppConfig


class DecisionsConfig(AppConfig):
    name = "decisions"

    def ready(self) -> None:
        from accounts.deactivating import deactivated
        from accounts.profiles.addresses import address_changed
        from catalogue.actions import changed, renamed
        from decisions import changes
        from decisions.approval import links
        from decisions.approval.actions import reach
        from decisions.grounding.actions import follow_renaming, follow_topic
        from decisions.live.publishing import publish_change

        changes.phase_requested.connect(reach)
        changes.committed.connect(publish_change)
        deactivated.connect(links.end_those_of)
        address_changed.connect(links.end_those_mailed_to)
        renamed.connect(follow_renaming)
        changed.connect(follow_topic)
