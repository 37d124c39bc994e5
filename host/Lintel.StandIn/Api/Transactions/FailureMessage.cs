#nullable disable
namespace Autodesk.Revit.DB;

public partial class FailureMessage
{
    private readonly FailureDefinitionId id;
    private readonly FailureSeverity severity;
    private readonly string text;
    private readonly Item[] items;

    internal FailureMessage(FailureDefinitionId id, FailureSeverity severity, string text, Item[] items) =>
        (this.id, this.severity, this.text, this.items) = (id, severity, text, items);

    public FailureDefinitionId GetFailureDefinitionId() => id;

    public FailureSeverity GetSeverity() => severity;

    public string GetDescriptionText() => text;

    public ICollection<ElementId> GetFailingElements() => ElementId.Of(items);

    public ICollection<ElementId> GetAdditionalElements() => [];
}

public partial class FailureMessageAccessor
{
    internal FailureMessageAccessor(FailureMessage message) => Message = message;

    internal FailureMessage Message { get; }

    public FailureDefinitionId GetFailureDefinitionId() => Message.GetFailureDefinitionId();

    public FailureSeverity GetSeverity() => Message.GetSeverity();

    public string GetDescriptionText() => Message.GetDescriptionText();

    public ICollection<ElementId> GetFailingElementIds() => Message.GetFailingElements();

    public ICollection<ElementId> GetAdditionalElementIds() => Message.GetAdditionalElements();

    public bool HasResolutions() => false;
}

/// <summary>Revit's own GUIDs are not documented, so these have none: compare them with <see cref="BuiltInFailures"/>.</summary>
public partial class GuidEnum
{
    internal GuidEnum() { }
}

public partial class FailureDefinitionId : GuidEnum
{
    internal FailureDefinitionId() { }
}

public static partial class BuiltInFailures
{
    public static class ColumnFailures
    {
        public static FailureDefinitionId ColumnTopBelowBaseError { get; } = new();
    }

    public static class CutFailures
    {
        public static FailureDefinitionId InstanceNotCuttingAnything { get; } = new();
    }

    public static class GroupFailures
    {
        public static FailureDefinitionId AtomViolationWhenMultiPlacedInstances { get; } = new();
    }

    public static class EditingFailures
    {
        public static FailureDefinitionId OwnedByOther { get; } = new();
    }

    public static class GeneralFailures
    {
        public static FailureDefinitionId DuplicateValue { get; } = new();
    }

    public static class OverlapFailures
    {
        public static FailureDefinitionId DuplicateInstances { get; } = new();
        public static FailureDefinitionId FloorsOverlap { get; } = new();
        public static FailureDefinitionId WallsOverlap { get; } = new();
    }

    public static class WallFailures
    {
        public static FailureDefinitionId WallNegativeHeight { get; } = new();
    }
}
