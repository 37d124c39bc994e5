using Autodesk.Revit.DB;
using Lintel.Host.Model;
using Lintel.Scripting;

namespace Lintel.Host.Changes;

/// <summary>An element at one moment, as plain data that outlives a rollback.</summary>
/// <param name="Category">Such as <c>OST_Walls</c>.</param>
/// <param name="CategoryName">As Revit shows it.</param>
/// <param name="Name">Its name.</param>
/// <param name="TypeId">Its type, if it has one.</param>
/// <param name="HostId">Its host, if it has one.</param>
/// <param name="Values">Those that it has, facts first.</param>
/// <param name="Anchors">Points that move with it, in mm.</param>
/// <param name="Shape">How it looks in plan.</param>
/// <param name="IsActive">False for a family type that has not been activated.</param>
internal sealed record Snapshot(
    string? Category,
    string CategoryName,
    string Name,
    ElementId TypeId,
    ElementId? HostId,
    (Field Field, FieldValue Value)[] Values,
    double[][] Anchors,
    Shape? Shape,
    bool IsActive)
{
    /// <summary>Of a part.</summary>
    public PartSolid? Solid { get; init; }

    public bool IsType { get; init; }

    public string? TextOf(Field field) =>
        Array.Find(Values, each => each.Field.Equals(field)).Value is { IsNone: false } value ? value.ToString() : null;
}
