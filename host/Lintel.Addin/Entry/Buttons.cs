using Autodesk.Revit.Attributes;
using Autodesk.Revit.DB;
using Autodesk.Revit.UI;

namespace Lintel.Addin.Entry;

/// <summary>Without it, Revit greys a button out while no model is open. Lintel has an answer for that.</summary>
public sealed class AlwaysAvailable : IExternalCommandAvailability
{
    public bool IsCommandAvailable(UIApplication applicationData, CategorySet selectedCategories) => true;
}

[Transaction(TransactionMode.Manual)]
public sealed class PaneCommand : IExternalCommand
{
    public Result Execute(ExternalCommandData commandData, ref string message, ElementSet elements) =>
        Door.Call(nameof(Inside.TogglePane), commandData.Application);
}

[Transaction(TransactionMode.Manual)]
public sealed class SelfTestCommand : IExternalCommand
{
    public Result Execute(ExternalCommandData commandData, ref string message, ElementSet elements) =>
        Door.Call(nameof(Inside.RunSelfTest), commandData.Application);
}

[Transaction(TransactionMode.Manual)]
public sealed class McpCommand : IExternalCommand
{
    public Result Execute(ExternalCommandData commandData, ref string message, ElementSet elements) =>
        Door.Call(nameof(Inside.ToggleMcp), commandData.Application);
}

/// <summary>Revit does not tell a command which button ran it, so each slot of the ribbon has a class of its own.</summary>
public abstract class SlotCommand(int slot) : IExternalCommand
{
    public Result Execute(ExternalCommandData commandData, ref string message, ElementSet elements) =>
        Door.Call(nameof(Inside.Click), commandData.Application, slot);
}
