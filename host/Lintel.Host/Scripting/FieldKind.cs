namespace Lintel.Scripting;

/// <summary>What a field holds. A list of fixed options, such as a wall's Function, is <see cref="Text"/>.</summary>
public enum FieldKind
{
    Text,
    Length,
    Area,
    Volume,
    Angle,
    Number,
#pragma warning disable CA1720 // Revit's own name for it.
    Integer,
#pragma warning restore CA1720
    YesNo,

    /// <summary>Read and written as that element's name.</summary>
    Element,
}
