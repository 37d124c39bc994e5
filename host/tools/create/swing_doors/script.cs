using Lintel.ToolLibrary;

foreach (var door in doors.OfType<FamilyInstance>())
{
    if (door.Location is not LocationPoint { Point: var at }) continue;
    // Both are read first, since Revit works them out again only when it regenerates.
    var facesAway = (towards - at).DotProduct(door.FacingOrientation) < 0;
    var isOtherHand = hinge is not null && (hinge - at).DotProduct(door.HandOrientation) > 0;
    var hasFaced = !facesAway || door.flipFacing();
    var hasHanded = !isOtherHand || door.flipHand();
    if (!hasFaced || !hasHanded) context.Note($"{Wording.Label(door)} cannot be flipped.");
}

return doors;
