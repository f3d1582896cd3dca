"""Comments, wherever they are shown."""

from django.urls import URLPattern, URLResolver, include, path

from decisions.web.views import comments

thread = [
    path("", comments.open_thread, name="thread"),
    path("reply/", comments.reply, name="reply"),
    path("close/", comments.close, name="close_concern"),
    path("read/", comments.mark_read, name="mark_read"),
    path("use/", comments.use, name="use_comment"),
    path("uses/", comments.use_menu, name="use_menu"),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path("options/<int:number>/comments/", comments.on_option, name="comment"),
    path("comments/", comments.all_comments, name="all_comments"),
    path("comments/new/", comments.on_part, name="comment_on_part"),
    path("comments/<int:comment_id>/", include(thread)),
]
