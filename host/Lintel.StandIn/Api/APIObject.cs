#nullable disable
namespace Autodesk.Revit.DB;

public class APIObject : IDisposable
{
    internal APIObject() { }

    public virtual bool IsReadOnly => false;

    public void Dispose() { }
}
