"""Why an archive is refused."""

from games.core.refusals import ErrorCode, Refusal


class ArchiveCode(ErrorCode):
    NOT_AN_ARCHIVE = "That is not a campaign exported from NDT."
    ARCHIVE_TOO_NEW = (
        "That campaign is in version {version} of the format. Update this server, which reads up to {known}."
    )
    ARCHIVE_UNKNOWN_GAME = "That campaign is of a game that this server does not have: {game}."
    ARCHIVE_TOO_LONG = "A campaign's archive may hold at most {limit} rows."
    ARCHIVE_FAULT = "That archive cannot be imported. In {where}: {problem}"


def fault(where: str, problem: str) -> Refusal:
    return Refusal(ArchiveCode.ARCHIVE_FAULT, "file", where=where, problem=problem)
