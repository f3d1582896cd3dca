"""The Document tab, and the files made from it."""

from django.urls import URLPattern, URLResolver, include, path, register_converter
from django.urls.converters import StringConverter

from decisions.domain.snapshot import SectionKind
from decisions.web.views import brief, logged_record, record


class PartConverter(StringConverter):
    def to_python(self, value: str) -> SectionKind:
        return SectionKind(value)


register_converter(PartConverter, "part")

passage = [
    path("", record.write_section, name="write_passage"),
    path("take/", record.answer_draft, {"takes": True}, name="take_draft"),
    path("dismiss/", record.answer_draft, {"takes": False}, name="dismiss_draft"),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path("brief/", brief.brief, name="brief"),
    path("document/", record.record, name="document"),
    path("record/", record.moved, name="record"),
    path("record/print/", record.printable, name="print_record"),
    path("record/outcome/", record.outcome, name="outcome"),
    path("record/preview/", record.preview_section, name="preview_passage"),
    path("record/drafts/<int:number>/", record.ask_for_drafts, name="ask_for_drafts"),
    path("record/prose/<int:number>/<part:part>/", include(passage)),
    path("record/checklist/waive/", record.waive_item, name="waive_item"),
    path("record/checklist/restore/", record.restore_item, name="restore_item"),
    path("record/triggers/", logged_record.plan_trigger, name="plan_trigger"),
    path("record/triggers/<int:trigger_id>/drop/", logged_record.drop_trigger, name="drop_trigger"),
    path("history.<slug:file_format>", record.history_file, name="history_file"),
    path("adr.md", record.adr_file, name="adr_file"),
    path("adr.zip", record.bundle, name="adr_bundle"),
    path("tree.<slug:file_format>", record.tree_file, name="tree_file"),
]
