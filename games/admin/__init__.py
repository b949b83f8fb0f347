"""The admin site."""

from django.contrib import admin
from django.contrib.auth.models import Group
from django.http import HttpRequest

from games.models import ServerPolicy, User

admin.site.site_header = admin.site.site_title = "NDT"
admin.site.unregister(Group)


@admin.register(User)
class UserAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = ["display_name", "username", "may_create_campaigns", "is_active", "created_at"]
    list_editable = ["may_create_campaigns"]
    search_fields = ["display_name", "username"]
    fields = ["display_name", "may_create_campaigns", "is_active"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False


admin.site.register(ServerPolicy)
