"""The maps whose contents a table holds: the shown one, and the one that the GM has opened."""

from django.db.models import Q

from games.engine.table.rows import RowSet
from games.models import Map

MAPS_IN_USE = RowSet(Map, Q(shown=True) | Q(opened=True))
